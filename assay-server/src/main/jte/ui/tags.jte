@import java.util.List
@param List<String> tags
@for(String tag : tags)<span class="tag">${tag}</span> @endfor
