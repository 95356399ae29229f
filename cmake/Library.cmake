# epicycle::bot_api, the library for other people's bots. It is one archive of what stands behind
# include/epicycle, and passes on neither our warnings nor our private headers.
add_library(epicycle_bot_api STATIC)
add_library(epicycle::bot_api ALIAS epicycle_bot_api)
foreach(part epicycle_canvas epicycle_client epicycle_game epicycle_net epicycle_os epicycle_protocol epicycle_script)
  target_sources(epicycle_bot_api PRIVATE $<TARGET_OBJECTS:${part}>)
  add_dependencies(epicycle_bot_api ${part})
endforeach()
set_target_properties(epicycle_bot_api PROPERTIES EXPORT_NAME bot_api LINKER_LANGUAGE CXX)
target_compile_features(epicycle_bot_api PUBLIC cxx_std_20)
target_include_directories(epicycle_bot_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(epicycle_bot_api PRIVATE
  fmt::fmt spdlog::spdlog Threads::Threads ${EPICYCLE_SOCKET_LIBRARIES})
if(EPICYCLE_TLS)
  target_link_libraries(epicycle_bot_api PRIVATE OpenSSL::SSL)
endif()

# A static build's archive holds its own spdlog and fmt, which would clash with a user's.
if(NOT PROJECT_IS_TOP_LEVEL OR EPICYCLE_STATIC)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/epicycle)
# The API only grows, so any later version will do.
write_basic_package_version_file(epicycle-config-version.cmake
  VERSION ${EPICYCLE_VERSION} COMPATIBILITY AnyNewerVersion)

install(TARGETS epicycle_bot_api EXPORT epicycle-targets
  COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT epicycle-targets NAMESPACE epicycle:: DESTINATION ${package_dir} COMPONENT library)
install(FILES cmake/epicycle-config.cmake ${PROJECT_BINARY_DIR}/epicycle-config-version.cmake
  DESTINATION ${package_dir} COMPONENT library)
