# Builds the style sheet of a league's page into epicycle-arena.

function(embed_league_style)
  file(READ commands/league_page/style.css style)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS commands/league_page/style.css)
  configure_file(commands/league_page/style.cpp.in league_style.cpp @ONLY)
endfunction()
embed_league_style()

# The style sheet is compiled on its own, so that a change to it compiles nothing else.
target_sources(epicycle-arena PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/league_style.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/league_style.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
