# This toolchain builds the release archives with Zig's Clang, and links its libc++ in.
# EPICYCLE_SYSROOT is a folder named after the target, which scripts/lib/cross.sh has filled.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES EPICYCLE_SYSROOT)
cmake_path(GET EPICYCLE_SYSROOT FILENAME target)
string(REGEX REPLACE ".*-" "" CMAKE_SYSTEM_PROCESSOR ${target})

set(CMAKE_C_COMPILER ${EPICYCLE_SYSROOT}/bin/cc)
set(CMAKE_CXX_COMPILER ${EPICYCLE_SYSROOT}/bin/c++)
set(CMAKE_AR ${EPICYCLE_SYSROOT}/bin/ar)
set(CMAKE_RANLIB ${EPICYCLE_SYSROOT}/bin/ranlib)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
# Zig would otherwise add debug information and the sanitizer to code that is not optimised.
set(CMAKE_CXX_FLAGS_INIT "-g0 -fno-sanitize=undefined")

set(CMAKE_FIND_ROOT_PATH ${EPICYCLE_SYSROOT})
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_PREFIX_PATH ${EPICYCLE_SYSROOT})

if(target MATCHES "^windows")
  set(CMAKE_SYSTEM_NAME Windows)
  set(CMAKE_RC_COMPILER ${EPICYCLE_SYSROOT}/bin/rc)
  set(CMAKE_RC_COMPILE_OBJECT "<CMAKE_RC_COMPILER> /:output-format coff /fo <OBJECT> -- <SOURCE>")
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
  # Wine shows the host's files on this drive.
  set(EPICYCLE_TEST_DRIVE Z:)
  set(EPICYCLE_RUNTIME_NOTICE ${EPICYCLE_SYSROOT}/mingw-w64)
elseif(target MATCHES "^macos")
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_INSTALL_NAME_TOOL false) # There are no shared libraries of ours to rename.
else()
  set(CMAKE_SYSTEM_NAME Linux)
  # For another processor, scripts/check-cross has the kernel call qemu.
  set(CMAKE_CROSSCOMPILING_EMULATOR env)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set(CMAKE_CXX_STANDARD_LIBRARIES "\"${EPICYCLE_SYSROOT}/lib/libmusl-math.a\"")
    set(EPICYCLE_RUNTIME_NOTICE ${EPICYCLE_SYSROOT}/musl)
  endif()
endif()
