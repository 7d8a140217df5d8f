"""From cards to faces, and from faces to sheets and exports."""
