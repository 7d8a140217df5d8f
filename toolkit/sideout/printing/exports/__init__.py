"""Cards as pictures: plain, for a print shop, or for Tabletop Simulator."""
