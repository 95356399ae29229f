// Makes sure, on Windows, that a child process and its descendants do not outlive us.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "api/os/boost_process.hpp"

namespace epicycle::os {

/// A ProcessTree is a child and its descendants, which are killed when this object or our process
/// ends. They are in a job object whose only handle we hold, and Windows ends a job's processes
/// when that handle closes.
class ProcessTree {
 public:
  ProcessTree() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    if (SetInformationJobObject(job_.native_handle(), JobObjectExtendedLimitInformation, &limits,
                                sizeof limits) == 0) {
      bp::extend::throw_last_error("cannot make a job");
    }
  }

  template <class... Properties>
  bp::child start(const bp::environment& environment, std::optional<int> /*input*/,
                  Properties&&... properties) {
    return bp::child(std::forward<Properties>(properties)..., environment,
                     ChildSetup{{}, job_.native_handle()});
  }

  /// Returns false, since Windows has no signal that asks these processes to end.
  static bool ask_to_end() { return false; }

  static int exit_code(const bp::child& child) { return child.exit_code(); }

 private:
  /// ChildSetup puts the child in the job before its first instruction, and passes it no handles
  /// but its three streams. Boost's own `group` adds the child only once it is running, by which
  /// time a launcher may already have started the bot outside the job.
  struct ChildSetup : bp::extend::handler {
    HANDLE job;
    std::array<HANDLE, 3> streams{};
    std::vector<std::byte> attributes{};

    void on_setup(auto& executor) {
      const auto& startup = executor.startup_info;
      streams = {startup.hStdInput, startup.hStdOutput, startup.hStdError};
      SIZE_T size = 0;
      InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
      attributes.resize(size);
      auto* list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
      InitializeProcThreadAttributeList(list, 2, 0, &size);
      UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                sizeof streams, nullptr, nullptr);
      UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job, sizeof job, nullptr,
                                nullptr);
      executor.set_startup_info_ex();
      executor.startup_info_ex.lpAttributeList = list;
      // The child gets a hidden console of its own, so that our Ctrl-C does not reach it.
      executor.creation_flags |= CREATE_NO_WINDOW;
    }
  };

  bp::group job_;
};

}  // namespace epicycle::os
