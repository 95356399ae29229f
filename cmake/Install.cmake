# The bot directory that the booter starts: in the build tree under bots/, and installed under
# share/epicycle/bots/. Its program is a copy, not a link, so the directory can be moved anywhere.
include(GNUInstallDirs)

string(JSON bot_name GET "${EPICYCLE_BOT_JSON}" name)
set(built_bot ${PROJECT_BINARY_DIR}/bots/${bot_name})
set(installed_bot ${CMAKE_INSTALL_DATADIR}/epicycle/bots/${bot_name})
set(starter_config ${PROJECT_SOURCE_DIR}/src/app/starter_config.json)
file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/config/*.json)

# Setting a member writes the document anew, as the plain JSON that the booter reads.
string(JSON manifest SET "${EPICYCLE_BOT_JSON}" version "\"${EPICYCLE_VERSION}\"")
file(WRITE ${built_bot}/${bot_name}.json "${manifest}\n")
foreach(profile ${profiles})
  configure_file(${profile} ${built_bot} COPYONLY)
endforeach()
if(NOT EXISTS ${built_bot}/config.json)
  file(COPY_FILE ${starter_config} ${built_bot}/config.json)
endif()
add_custom_command(TARGET epicycle POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:epicycle> ${built_bot}/${bot_name}
  VERBATIM)

# A team is a directory beside its members' that holds only a manifest.
set(team_name ${bot_name}Twins)
set(built_team ${PROJECT_BINARY_DIR}/bots/${team_name})
string(JSON team SET "${manifest}" name "\"${team_name}\"")
string(JSON team SET "${team}" description "\"A team of two ${bot_name} bots.\"")
string(JSON team SET "${team}" gameTypes [=[["classic", "melee", "twinduel"]]=])
string(JSON team SET "${team}" teamMembers "[\"${bot_name}\", \"${bot_name}\"]")
file(WRITE ${built_team}/${team_name}.json "${team}\n")
install(FILES ${built_team}/${team_name}.json
  DESTINATION ${CMAKE_INSTALL_DATADIR}/epicycle/bots/${team_name} COMPONENT bot)

install(TARGETS epicycle COMPONENT bot)
install(PROGRAMS $<TARGET_FILE:epicycle> DESTINATION ${installed_bot} RENAME ${bot_name}
  COMPONENT bot)
install(FILES ${built_bot}/${bot_name}.json ${profiles} DESTINATION ${installed_bot} COMPONENT bot)
# config.json belongs to the user once it is there.
install(CODE "
  set(directory [[${installed_bot}]])
  cmake_path(ABSOLUTE_PATH directory BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/\")
  if(NOT EXISTS \"\$ENV{DESTDIR}\${directory}/config.json\")
    file(INSTALL [[${starter_config}]] DESTINATION \"\${directory}\" RENAME config.json)
  endif()"
  COMPONENT bot)
