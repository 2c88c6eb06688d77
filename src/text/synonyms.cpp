// Words that people bring from everyday speech and from other games, which no spelling distance would find.
#include "text/wording.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace coop {
namespace {

/// The game's word, then the others for it. A word may stand in several rows: only those whose first word is allowed at
/// the place of the mistake are offered.
// clang-format off
constexpr auto synonym_rows = std::to_array<std::pair<std::string_view, std::string_view>>({
    // Types.
    {"chicken", "player playerstart start spawn spawnpoint hen rooster hero character avatar"},
    {"wall", "platform floor ground block brick solid box crate rock stone ceiling obstacle barrier terrain tile"},
    {"ledge", "platform oneway onewayplatform shelf bridge cloud semisolid"},
    {"lift", "platform movingplatform elevator mover raft"},
    {"coin", "gem gold money diamond jewel star ring treasure collectible collectable pickup item point fruit"},
    {"spikes", "lava fire acid hazard trap danger death kill thorn poison mine water"},
    {"puddle", "water mud swamp sand slime honey glue pond"},
    {"exit", "goal coop finish end flag home house win target"},
    {"fox", "enemy enemies monster mob baddie guard patrol walker wolf dog zombie boss"},
    {"hawk", "enemy enemies bird bat eagle owl ghost chaser flyer boss"},
    {"ball", "boulder bullet projectile fireball"},
    {"spring", "jumppad launcher launchpad booster catapult"},
    {"bumper", "bouncer pinball rubber"},
    {"trampoline", "bouncer bouncepad mushroom"},
    {"teleporter", "portal warp wormhole pipe"},
    {"checkpoint", "save savepoint respawn flag"},
    {"heart", "life lives extralife 1up health medkit potion"},
    {"magnet", "attractor"},
    {"key", "keycard"},
    {"door", "lock lockeddoor"},
    {"saw", "blade sawblade buzzsaw chainsaw circularsaw spinner grinder"},
    {"switch", "lever button toggle trigger plate pressureplate"},
    {"gate", "barrier shutter portcullis timeddoor fence"},
    {"crumble", "crumbling crumblingplatform fallingplatform fragile cracked breakable"},
    {"bale", "hay haybale haystack straw crate breakable destructible"},
    {"wind", "fan conveyor conveyorbelt belt current gust breeze updraft blower"},
    {"sign", "note text label message signpost notice"},
    {"chick", "baby friend hostage rescue"},
    // Keys of a level.
    {"name", "title"},
    {"hint", "description tip help message instruction"},
    {"author", "by creator maker madeby designer credit"},
    {"mode", "type genre control style"},
    {"goal", "objective win aim"},
    {"edges", "border boundary boundaries"},
    {"bounds", "size area dimension"},
    {"lives", "life health hp heart tries attempt"},
    {"seed", "random rng"},
    {"par", "time targettime goldtime"},
    {"time_limit", "time timer timeout countdown deadline maxtime"},
    {"tile", "gridsize"},
    {"physics", "tuning movement setting"},
    {"legend", "symbol palette"},
    {"map", "layout grid row"},
    {"things", "entity entities object item actor"},
    // Keys of a thing, and of physics.
    {"type", "kind class"},
    {"x", "left"},
    {"y", "top"},
    {"w", "size length"},
    {"facing", "direction dir orientation"},
    {"angle", "heading"},
    {"value", "point score worth amount"},
    {"power", "strength force"},
    {"bounce", "restitution elasticity bounciness"},
    {"link", "id pair partner channel target"},
    {"to", "target destination end"},
    {"by", "distance move"},
    {"path", "route waypoint point stop track patrol"},
    {"loop", "cycle circuit closed"},
    {"wait", "pause rest dwell"},
    {"hits", "hp health hitpoint life lives toughness"},
    {"rage", "anger enrage speedup"},
    {"time", "timer duration timeout"},
    {"open", "inverted invert reversed"},
    {"delay", "timer fuse"},
    {"back", "respawn return regrow"},
    {"text", "message label note word say caption"},
    {"dash", "sprint roll dodge charge"},
    {"dash_time", "dashduration dashlength"},
    {"dash_rest", "cooldown dashcooldown"},
    {"flaps", "doublejump airjump extrajump multijump"},
    {"glide", "float hover parachute"},
    {"recoil", "kick kickback"},
    {"range", "sight distance"},
    {"speed", "velocity maxspeed movespeed walkspeed runspeed"},
    {"max_fall", "terminalvelocity fallspeed"},
    {"drag", "friction damping"},
    {"jump_grace", "coyote coyotetime jumpbuffer"},
    {"turn", "rotation rotationspeed"},
    // Modes, goals and edges.
    {"walk", "topdown overhead maze run"},
    {"platform", "side sidescroller sideview jump gravity"},
    {"fly", "flight flying space ship rocket thrust shooter"},
    {"coins", "collect collectall all gem score"},
    {"exit", "reach escape race door"},
    {"beat", "boss kill killall defeat fight enemy enemies"},
    {"endless", "infinite forever survival survive arcade"},
    {"none", "sandbox playground free freeplay nothing off wait idle"},
    {"clamp", "wall solid block stop closed"},
    {"wrap", "loop torus repeat"},
    {"pit", "fall death kill void open hole bottomless"},
    // Directions, and the keys of a script.
    {"up", "north top"},
    {"down", "south bottom"},
    {"left", "west"},
    {"right", "east"},
    {"action", "jump space fire shoot throw"},
});
// clang-format on

}  // namespace

bool is_synonym(std::string_view word, std::string_view ours) {
    for (const auto& [meant, others] : synonym_rows) {
        if (meant != ours) continue;
        std::string joined(word);
        std::erase_if(joined, [](char c) { return c == '_' || c == '-' || c == ' '; });
        for (std::string_view rest = others; !rest.empty();) {
            const std::string_view other = rest.substr(0, rest.find(' '));
            rest.remove_prefix(std::min(other.size() + 1, rest.size()));
            if (!joined.starts_with(other)) continue;
            const std::string_view ending = std::string_view(joined).substr(other.size());
            if (ending.empty() || ending == "s" || ending == "es") return true;
        }
    }
    return false;
}

}  // namespace coop
