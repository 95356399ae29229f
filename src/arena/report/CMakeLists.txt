# The scripts become one module, in this order, so each sees the names of those before it.
set(scripts recording.js elements.js field.js drawings.js energy.js tables.js player.js)

function(read_page_file name variable)
  file(READ page/${name} text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${name})
  set(${variable} "${${variable}}${text}" PARENT_SCOPE)
endfunction()

function(embed_page)
  foreach(name ${scripts})
    read_page_file(${name} script)
  endforeach()
  read_page_file(page.css style)
  read_page_file(page.html html)
  string(CONFIGURE "${html}" html @ONLY)
  string(FIND "${html}" "<!-- data -->" place)
  string(SUBSTRING "${html}" 0 ${place} head)
  string(SUBSTRING "${html}" ${place} -1 tail)
  configure_file(template.cpp.in template.cpp @ONLY)
endfunction()
embed_page()

target_sources(epicycle_arena PRIVATE
  lines.cpp page.cpp reader.cpp round.cpp sides.cpp ${CMAKE_CURRENT_BINARY_DIR}/template.cpp)
