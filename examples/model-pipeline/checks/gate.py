def process(last_values):
    """Names the fields that drifted, which a limit on drift.max does not."""
    drift = {name[len("drift."):]: point.value for name, point in last_values.items()
             if name.startswith("drift.") and name != "drift.max" and not name.endswith("_value")}
    if not drift:
        return "EMPTY", "No evaluation has been recorded."
    moved = sorted(field for field, index in drift.items() if index is not None and index > 0.25)
    if moved:
        return "WARNING", f"Consider training again: {', '.join(moved)} drifted."
    return "OK", "No field has drifted."
