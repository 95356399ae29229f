#include "api/os/os.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

#include <gtest/gtest.h>

#include "api/os/file_lock.hpp"
#include "api/os/from_chars.hpp"
#include "support/programs.hpp"

namespace epicycle::os {
namespace {

TEST(Os, KnowsWhereTheProgramIs) {
  EXPECT_TRUE(std::filesystem::equivalent(program_path(), built_program("os_test")));
}

TEST(Os, ReadsAFileUpToALimitWithItsBytesUnchanged) {
  const Scratch scratch;
  const std::string text = std::string(40'000, 'a') + "\r\n\x1a.";
  const auto file = scratch.write("file", text);
  EXPECT_EQ(read_file(file, 50'000), text);
  EXPECT_EQ(read_file(file, 20'000), text.substr(0, 20'000));
}

#ifdef _WIN32
TEST(Os, ReadsAFileThatAnEditorHoldsForWritingAndRenaming) {
  const Scratch scratch;
  const auto file = scratch.write("file", "held");
  HANDLE editor = CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE | DELETE, FILE_SHARE_READ,
                              nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  ASSERT_NE(editor, INVALID_HANDLE_VALUE);
  EXPECT_EQ(read_file(file, 99), "held");
  CloseHandle(editor);
}
#endif

TEST(Os, AFileLockKeepsOutOtherLocksButNotWriters) {
  const Scratch scratch;
  const auto file = scratch.path() / "lock";
  FileLock first(file);
  EXPECT_TRUE(first.is_held());
  EXPECT_EQ(read_file(scratch.write("lock", "text"), 99), "text");
  FileLock second(file);
  EXPECT_FALSE(second.is_held());
  second.remove_file();
  EXPECT_TRUE(std::filesystem::exists(file));
  first.remove_file();
  EXPECT_FALSE(std::filesystem::exists(file));
  EXPECT_TRUE(FileLock(file).is_held());
}

TEST(Os, ReadsADoubleExactlyAndNoFurtherThanItGoes) {
  const std::string text = "0.1234567890123456789e2s";
  double number = 0;
  EXPECT_STREQ(os::from_chars(text.data(), text.data() + text.size(), number).ptr, "s");
  EXPECT_EQ(number, 0.1234567890123456789e2);
}

}  // namespace
}  // namespace epicycle::os
