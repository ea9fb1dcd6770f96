@import dev.assay.server.pages.view.Control
@import dev.assay.server.pages.view.Link
@import java.util.List
@param Control partitions
@param Link here
@if(!partitions.options().isEmpty())
  <form class="filters" action="${here.path()}" aria-label="Partition">@template.ui.carried(here, List.of("view", "last"))@template.ui.filter(partitions)</form>
@endif
