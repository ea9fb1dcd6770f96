@import dev.assay.server.pages.view.Spark
@param Spark spark
@if(spark.isLine())
  <svg class="spark" viewBox="0 0 96 24" role="img" aria-label="${spark.summary()}"><polyline points="${spark.points()}"/><circle cx="96" cy="${spark.lastHeight()}" r="2.2"/></svg>
@endif
