// What the system tells a running program: its environment, its terminal and its signals.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace coop {

/// Calls `program` with the arguments in UTF-8, and returns its exit status. What it prints is UTF-8 too. A closed pipe
/// or a limit on a file's size shows as a failed write, and does not end it.
int run_program(int argc, char** argv, int (*program)(std::vector<std::string>));

/// A variable's value. It is empty if it is not set.
std::string environment(const char* name);
void unset_environment(const char* name);

/// Where the desktop keeps programs' data for this user, or an empty path if there is no such place.
std::filesystem::path user_data_folder();

/// The desktop's folder for downloads, whatever it is called in the player's language, or else their home folder.
std::filesystem::path downloads_folder();

/// The name under which standard output is a file.
constexpr const char* standard_output_path = "/dev/stdout";

/// Starts `question` in a copy of this program, so that whatever it loads goes when it ends. The function that is
/// returned waits for the answer, which is no if the copy failed. Windows cannot copy a program, and asks in this one.
std::function<bool()> ask_in_another_process(const std::function<bool()>& question);

bool errors_go_to_a_terminal();

/// From now on, Ctrl+C, SIGTERM and closing the terminal only make `interrupted` true. Another, a second or more later,
/// ends the program at once.
void catch_interrupts();
bool interrupted();

}  // namespace coop
