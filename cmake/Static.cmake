# Programs that need only the C library. That one stays shared, since it looks up host names with
# plug-ins of the machine that it runs on.
set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--strip-all)

# Debian has no archives of these two, so their usual names stand for their header-only forms.
find_path(FMT_INCLUDE_DIR fmt/format-inl.h REQUIRED)
add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE ${FMT_INCLUDE_DIR})
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

find_path(SPDLOG_INCLUDE_DIR spdlog/spdlog-inl.h REQUIRED)
add_library(spdlog::spdlog INTERFACE IMPORTED)
target_include_directories(spdlog::spdlog INTERFACE ${SPDLOG_INCLUDE_DIR})
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)
target_link_libraries(spdlog::spdlog INTERFACE fmt::fmt Threads::Threads)
