# Makes Epicycle's bot directories, in the build tree under bots/ and, when installed, under
# share/epicycle/bots/. Each has a copy of the program, not a link, so it can be moved anywhere.
include(GNUInstallDirs)

string(JSON bot_name GET "${EPICYCLE_BOT_JSON}" name)
set(built_bots ${PROJECT_BINARY_DIR}/bots)
set(installed_bots ${CMAKE_INSTALL_DATADIR}/epicycle/bots)
set(profiles ${PROJECT_SOURCE_DIR}/config)

# write_manifest(NAME [MEMBER JSON]...) writes the manifest of the bot NAME. It is a copy of
# bot.json with that name, and with each MEMBER set to its JSON value.
function(write_manifest name)
  string(JSON manifest SET "${EPICYCLE_BOT_JSON}" name "\"${name}\"")
  while(ARGN)
    list(POP_FRONT ARGN member value)
    string(JSON manifest SET "${manifest}" ${member} "${value}")
  endwhile()
  file(WRITE ${built_bots}/${name}/${name}.json "${manifest}\n")
  install(FILES ${built_bots}/${name}/${name}.json DESTINATION ${installed_bots}/${name}
    COMPONENT bot)
endfunction()

# add_bot(NAME CONFIG FILE...) fills a directory with the program, its config.json and the FILEs.
function(add_bot name config)
  set(built ${built_bots}/${name})
  set(installed ${installed_bots}/${name})
  set(program ${name}${CMAKE_EXECUTABLE_SUFFIX})
  add_custom_command(TARGET epicycle POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:epicycle> ${built}/${program}
    VERBATIM)
  install(PROGRAMS $<TARGET_FILE:epicycle> DESTINATION ${installed} RENAME ${program} COMPONENT bot)

  foreach(file ${ARGN})
    configure_file(${file} ${built} COPYONLY)
  endforeach()
  install(FILES ${ARGN} DESTINATION ${installed} COMPONENT bot)
  _epicycle_add_launcher(${built} ${name})
  if(WIN32)
    install(FILES ${built}/${name}.cmd DESTINATION ${installed} COMPONENT bot)
  endif()

  # An existing config.json is never overwritten, since the user may have edited it.
  if(NOT EXISTS ${built}/config.json)
    file(COPY_FILE ${config} ${built}/config.json)
  endif()
  install(CODE "
    set(directory [[${installed}]])
    cmake_path(ABSOLUTE_PATH directory BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/\")
    if(NOT EXISTS \"\$ENV{DESTDIR}\${directory}/config.json\")
      file(INSTALL [[${config}]] DESTINATION \"\${directory}\" RENAME config.json)
    endif()"
    COMPONENT bot)
  set_property(GLOBAL APPEND PROPERTY EPICYCLE_USER_FILES ${installed}/config.json)
endfunction()

function(add_level level description)
  string(TOLOWER ${level} profile)
  write_manifest(${bot_name}${level} description "\"${description}\"")
  add_bot(${bot_name}${level} ${profiles}/${profile}.json ${profiles}/schema.json)
endfunction()

install(TARGETS epicycle COMPONENT bot)

file(GLOB every_profile CONFIGURE_DEPENDS ${profiles}/*.json)
write_manifest(${bot_name})
add_bot(${bot_name} ${CMAKE_CURRENT_SOURCE_DIR}/main/starter_config.json ${every_profile})

write_manifest(${bot_name}Circular description
  "\"The textbook bot: a spinning radar, and a circular gun that leads by each enemy's turn rate.\"")
add_bot(${bot_name}Circular ${CMAKE_CURRENT_SOURCE_DIR}/main/circular_config.json ${profiles}/schema.json)

add_level(Easy "Jitters round you and fires straight at you. Keep moving, and aim.")
add_level(Medium "Leads its shots and reverses at random. Change direction, and learn its habits.")
add_level(Hard "Surfs your bullets and learns how you move. Surf back, and aim with statistics.")

# A team is a directory beside its members' that holds only a manifest.
write_manifest(${bot_name}Twins
  description "\"A team of two ${bot_name} bots.\""
  gameTypes [=[["classic", "melee", "twinduel"]]=]
  teamMembers "[\"${bot_name}\", \"${bot_name}\"]")
