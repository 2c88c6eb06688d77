#include "levels/schema.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace coop {

int schema() {
    print(level_schema());
    return finish_printing();
}

}  // namespace coop
