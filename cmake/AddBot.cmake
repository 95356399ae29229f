# Defines epicycle_add_bot and epicycle_add_team, with which a project that uses the library makes
# bot directories for the booter.

# Makes the directory ROOT/NAME with a copy of the manifest, and sets OUT to its path.
function(_epicycle_make_directory out name root manifest)
  if(NOT root)
    set(root bots)
  endif()
  if(NOT manifest)
    set(manifest "${name}.json")
  endif()
  cmake_path(ABSOLUTE_PATH root BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(ABSOLUTE_PATH manifest)
  if(NOT EXISTS "${manifest}")
    message(FATAL_ERROR "${name} needs the manifest ${manifest}, such as\n"
      "  {\"name\": \"${name}\", \"version\": \"1.0\", \"authors\": [\"You\"]}")
  endif()
  configure_file("${manifest}" "${root}/${name}/${name}.json" COPYONLY)
  set(${out} "${root}/${name}" PARENT_SCOPE)
endfunction()

# On Windows the booter does not look for an .exe, so this adds NAME.cmd, which starts it.
function(_epicycle_add_launcher directory name)
  if(WIN32)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/launcher.cmd" "${directory}/${name}.cmd"
      NEWLINE_STYLE CRLF)
  endif()
endfunction()

# epicycle_add_bot(NAME source... [MANIFEST file] [ROOT directory])
# makes the program NAME, linked to epicycle::bot_api, in ROOT/NAME with a copy of its manifest.
# MANIFEST is NAME.json unless given, and ROOT is bots/ in the current build directory.
function(epicycle_add_bot name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MANIFEST;ROOT" "")
  _epicycle_make_directory(directory "${name}" "${arg_ROOT}" "${arg_MANIFEST}")
  _epicycle_add_launcher("${directory}" "${name}")
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE epicycle::bot_api)
  # The expression keeps Visual Studio and Xcode from adding a folder for each configuration.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${directory}>")
  if(WIN32)
    set(dlls "$<TARGET_RUNTIME_DLLS:${name}>")
    add_custom_command(TARGET ${name} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" -E "$<IF:$<BOOL:${dlls}>,copy_if_different,true>" "${dlls}"
        "${directory}"
      COMMAND_EXPAND_LISTS VERBATIM)
  endif()
endfunction()

# epicycle_add_team(NAME [MANIFEST file] [ROOT directory])
# makes a team's directory. Its manifest's "teamMembers" names bots in the same ROOT.
function(epicycle_add_team name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MANIFEST;ROOT" "")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "epicycle_add_team does not take \"${arg_UNPARSED_ARGUMENTS}\"; "
      "a team's members are named in its manifest.")
  endif()
  _epicycle_make_directory(directory "${name}" "${arg_ROOT}" "${arg_MANIFEST}")
endfunction()
