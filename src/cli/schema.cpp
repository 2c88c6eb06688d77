#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "files/level_schema.hpp"

namespace coop {

int schema() {
    print(level_schema());
    return finish_printing();
}

}  // namespace coop
