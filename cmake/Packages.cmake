# Adds the examples, the licences and the read-me to the packages, and sets up `cpack`, which makes a
# .deb and a .tar.gz. PackageContents.cmake says what goes into each. The .tar.gz from `cpack` needs
# a glibc as new as that of the machine that built it; the archives from scripts/package do not.
include(GNUInstallDirs)

install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT bot)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/epicycle COMPONENT examples
  PATTERN build* EXCLUDE)

# These libraries ask that their notices go with programs that hold their code. Boost and the
# compiler's runtime do not. The texts are those of the very packages that the build used.
set(notices ${CMAKE_INSTALL_DOCDIR}/third-party)
set(packages libcli11-dev libfmt-dev libspdlog-dev libxsimd-dev nlohmann-json3-dev zlib1g-dev)
if(EPICYCLE_TLS)
  list(APPEND packages libssl-dev)
endif()
if(NOT EPICYCLE_HAS_FROM_CHARS)
  list(APPEND packages libfast-float-dev)
endif()
foreach(package ${packages})
  string(REGEX REPLACE "-dev$" "" name ${package})
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${notices} RENAME ${name}
    COMPONENT notices EXCLUDE_FROM_ALL)
endforeach()
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${notices}
  COMPONENT notices EXCLUDE_FROM_ALL)

if(EPICYCLE_RUNTIME_NOTICE)
  install(FILES ${EPICYCLE_RUNTIME_NOTICE} DESTINATION ${notices}
    COMPONENT notices EXCLUDE_FROM_ALL)
endif()

# An archive has a read-me at its top, whose first step depends on the system.
set(first_step "Unpack this archive anywhere.")
set(line_end LF)
if(WIN32)
  set(first_step "Unpack this archive (right-click it, Extract All) into a folder with no & or ( in its path.")
  set(line_end CRLF)
elseif(APPLE)
  set(first_step "Unpack this archive. macOS holds a download in quarantine, so in Terminal, in this folder, run:\n     xattr -dr com.apple.quarantine .")
endif()
configure_file(cmake/README.txt.in README.txt @ONLY NEWLINE_STYLE ${line_end})
install(FILES ${PROJECT_BINARY_DIR}/README.txt DESTINATION . COMPONENT readme EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageContents.cmake)
set(CPACK_EPICYCLE_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set(CPACK_EPICYCLE_BINARY_DIR ${PROJECT_BINARY_DIR})
set(CPACK_EPICYCLE_COMPILER ${CMAKE_CXX_COMPILER})

set(CPACK_PACKAGE_VERSION ${EPICYCLE_VERSION})
set(CPACK_PACKAGE_FILE_NAME epicycle-${EPICYCLE_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "bot, arena and C++ bot API for Robocode Tank Royale")
string(JSON CPACK_PACKAGE_CONTACT GET "${EPICYCLE_BOT_JSON}" authors 0)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "To play from the GUI, add /usr/${CMAKE_INSTALL_DATADIR}/epicycle/bots to its bot root directories.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libfmt-dev, libspdlog-dev, libssl-dev")

# Each config.json is listed as a conffile, so that dpkg keeps the user's changes on an upgrade.
get_property(user_files GLOBAL PROPERTY EPICYCLE_USER_FILES)
list(JOIN user_files "\n/usr/" user_files)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/deb/conffiles)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(WRITE ${CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA} "/usr/${user_files}\n")

include(CPack)
# There is no source package: it would sweep up the build directories.
file(REMOVE ${CPACK_SOURCE_OUTPUT_CONFIG_FILE})
