package predictorder.analyzer.explore.confluence;

/** How deeply a place is changed. A change that reads nothing still relies on there being no deeper one. */
enum Change {
    /** A step that commutes. It relies on the place holding a number. */
    STEP,

    /** A new value. It relies on the place being there and taking values. */
    STORE,

    /** Anything else, such as initializing a variable, or deleting a property or giving it a setter. */
    ANY;

    Change deeperOf(Change other) {
        return other.compareTo(this) > 0 ? other : this;
    }
}
