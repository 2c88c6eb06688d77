#include "web/solver_message.hpp"

#include <cstring>
#include <ranges>
#include <type_traits>

namespace coop {
namespace {

/// The bindings stop compiling when either struct gains a field, so none can be left behind.
template <class Solved, class Visit>
void each_solved_field(Solved& solved, Visit visit) {
    auto& [error, has_goal, solution] = solved;
    auto& [verdict, keys, missed, reason, route, reached, steps, needed_no_search] = solution;
    [&](auto&... fields) { (visit(fields), ...); }(error, has_goal, verdict, keys, missed, reason, route, reached,
                                                   steps, needed_no_search);
}

template <class Field>
void put_field(std::string& message, const Field& field) {
    if constexpr (std::ranges::range<Field>) {
        put_field(message, field.size());
        for (const auto& item : field) put_field(message, item);
    } else {
        static_assert(std::is_trivially_copyable_v<Field>);
        message.append(reinterpret_cast<const char*>(&field), sizeof field);
    }
}

template <class Field>
void take_field(std::string_view& message, Field& field) {
    if constexpr (std::ranges::range<Field>) {
        std::size_t size = 0;
        take_field(message, size);
        field.resize(size);
        for (auto& item : field) take_field(message, item);
    } else {
        std::memcpy(&field, message.data(), sizeof field);
        message.remove_prefix(sizeof field);
    }
}

}  // namespace

std::string to_message(const SolvedText& solved) {
    std::string message;
    each_solved_field(solved, [&](const auto& field) { put_field(message, field); });
    return message;
}

SolvedText from_message(std::string_view message) {
    SolvedText solved;
    each_solved_field(solved, [&](auto& field) { take_field(message, field); });
    return solved;
}

}  // namespace coop
