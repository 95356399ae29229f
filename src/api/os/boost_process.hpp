// Includes version 1 of Boost.Process, which needs no compiled library in any release of Boost.
#pragma once

#define BOOST_PROCESS_USE_STD_FS
#define BOOST_PROCESS_VERSION 1

// Boost.Process needs the following headers, but does not include them itself.
#include <algorithm>

#include <boost/asio/io_context.hpp>
#ifdef _WIN32
#include <boost/winapi/handle_info.hpp>
#endif

#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/search_path.hpp>
#include <boost/process/v1/start_dir.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#include <boost/process/start_dir.hpp>
#endif

namespace epicycle::os {

namespace bp = boost::process;

}  // namespace epicycle::os
