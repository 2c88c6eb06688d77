// What the whole game costs. Each prints a table.
#pragma once

namespace coop::bench {

/// A whole tick of bouncing balls, beside the libraries' pair finding and their own whole steps.
void report_tick();

/// The most balls that still hold 60 ticks a second.
void report_crowd();

/// Time and memory for a tick and for loading, as the things grow tenfold.
void report_scaling();

/// A tick in levels that are hard on a uniform grid.
void report_cliffs();

/// A tick of loose coins, in the air and at rest, beside one of as many balls.
void report_coins();

/// The solver on every level of the campaign.
void report_solver();

}  // namespace coop::bench
