// Runs the real program, as a script would.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

#include "platform/disk.hpp"
#include "platform/scratch_folder.hpp"

namespace coop {

struct Outcome {
    int status;
    std::string out, err;
};

class Program : public testing::Test {
protected:
    Program() {
        folder.save("field.toml", "goal = 'none'\nmap = '@....'\n");
        folder.save("win.toml", "physics.speed = 4\nmap = '@.o'\n");
    }

    /// Runs a line of shell in the scratch folder, with the program as $coincoop.
    Outcome shell(const std::string& line) const {
        const std::string script =
            fmt::format("cd '{}' && export XDG_DATA_HOME=$PWD/.data LANGUAGE=en && coincoop='{}' && ({}) >out 2>err",
                        folder.path().string(), PROGRAM, line);
        const int status = std::system(script.c_str());
        return {WEXITSTATUS(status), read_file(folder.path() / "out").bytes, read_file(folder.path() / "err").bytes};
    }
    Outcome call(const std::string& arguments) const { return shell("\"$coincoop\" " + arguments); }
    std::string bytes_of(const std::string& name) const { return read_file(folder.path() / name).bytes; }

    ScratchFolder folder;
};

}  // namespace coop
