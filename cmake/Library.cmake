# Defines and installs epicycle::bot_api and epicycle::fight, the libraries for other people's bots.
include(${CMAKE_CURRENT_LIST_DIR}/AddBot.cmake)

# epicycle_public_library(NAME part...) makes epicycle::NAME, one archive of those parts. It passes
# on neither our warnings nor our private headers.
function(epicycle_public_library name)
  add_library(epicycle_${name} STATIC)
  add_library(epicycle::${name} ALIAS epicycle_${name})
  foreach(part ${ARGN})
    target_sources(epicycle_${name} PRIVATE $<TARGET_OBJECTS:epicycle_${part}>)
    add_dependencies(epicycle_${name} epicycle_${part})
  endforeach()
  set_target_properties(epicycle_${name} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
endfunction()

epicycle_public_library(fight fighting simulator sparring)
target_link_libraries(epicycle_fight PUBLIC epicycle_bot_api PRIVATE fmt::fmt)

epicycle_public_library(bot_api canvas client game net os protocol script)
target_compile_features(epicycle_bot_api PUBLIC cxx_std_20)
target_include_directories(epicycle_bot_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(epicycle_bot_api PRIVATE
  fmt::fmt spdlog::spdlog Threads::Threads ${EPICYCLE_SOCKET_LIBRARIES})
if(EPICYCLE_TLS)
  target_link_libraries(epicycle_bot_api PRIVATE OpenSSL::SSL)
endif()

# The libraries are not installed from inside another project, nor from a static build, whose own
# copies of spdlog and fmt would clash with a user's.
if(NOT PROJECT_IS_TOP_LEVEL OR EPICYCLE_STATIC)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/epicycle)
# The API only grows, so any later version will do.
write_basic_package_version_file(epicycle-config-version.cmake
  VERSION ${EPICYCLE_VERSION} COMPATIBILITY AnyNewerVersion)

epicycle_build_before_install(epicycle_fight library)
install(TARGETS epicycle_bot_api epicycle_fight EXPORT epicycle-targets
  COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT epicycle-targets NAMESPACE epicycle:: DESTINATION ${package_dir} COMPONENT library)
install(FILES cmake/AddBot.cmake cmake/epicycle-config.cmake cmake/launcher.cmd
  ${PROJECT_BINARY_DIR}/epicycle-config-version.cmake
  DESTINATION ${package_dir} COMPONENT library)
