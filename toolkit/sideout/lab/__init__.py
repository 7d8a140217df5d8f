"""What bots can tell about a game: win rates, odds and the worth of each card."""

from sideout.lab.simulation import Simulation, simulate

__all__ = ["Simulation", "simulate"]
