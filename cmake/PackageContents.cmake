# Chooses the build and the components that go into a package. cpack reads this before making each.
if(CPACK_GENERATOR STREQUAL "DEB")
  # The .deb is linked to the system's libraries, so that it gets their security updates.
  set(build ${CPACK_EPICYCLE_BINARY_DIR})
  set(components bot arena library examples notices)
else()
  # An archive cannot depend on other packages, so it is filled from a static build of its own.
  set(build ${CPACK_EPICYCLE_BINARY_DIR}/static)
  set(components bot arena examples notices readme)
  execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_COMMAND} -S ${CPACK_EPICYCLE_SOURCE_DIR} -B ${build} --log-level=WARNING
      -G ${CPACK_CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CPACK_EPICYCLE_COMPILER}
      -DCMAKE_BUILD_TYPE=Release -DEPICYCLE_BUILD_TESTS=OFF -DEPICYCLE_STATIC=ON)
  execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_COMMAND} --build ${build} --target epicycle epicycle-arena)
endif()

set(CPACK_INSTALL_CMAKE_PROJECTS "")
foreach(component ${components})
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} epicycle ${component} /)
endforeach()
