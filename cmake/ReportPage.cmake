# Builds the replay page's files into the arena. The arena works out shots, deaths and energy in C++,
# and types.d.ts describes what it gives the page. `scripts/test -L page` tests the page in browsers,
# and scripts/lint checks the scripts and their JSDoc types.

# The scripts become one module, in this order, so each sees the names of those before it.
set(scripts
  palette.js names.js recording.js elements.js page_helpers.js shots.js field.js gui_svg.js
  packed_drawings.js drawings.js energy.js tables.js verdict.js story.js shot_overlay.js close_up.js
  shot_card.js picking.js lists.js log.js deaths.js legend.js outcome.js factor_charts.js
  total_tables.js totals.js focus.js league_link.js address.js player.js)

function(read_page_file name variable)
  file(READ report/page/${name} text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page/${name})
  set(${variable} "${${variable}}${text}" PARENT_SCOPE)
endfunction()

function(embed_page)
  foreach(name ${scripts})
    read_page_file(${name} script)
  endforeach()
  read_page_file(load_errors.js load_errors)
  read_page_file(page.css style)
  read_page_file(page.html html)
  string(CONFIGURE "${html}" html @ONLY)
  string(FIND "${html}" "<!-- data -->" place)
  string(SUBSTRING "${html}" 0 ${place} head)
  string(SUBSTRING "${html}" ${place} -1 tail)
  configure_file(report/template.cpp.in template.cpp @ONLY)
endfunction()
embed_page()

# The page is compiled on its own, so that a change to it compiles nothing else.
target_sources(epicycle_arena PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/template.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/template.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
