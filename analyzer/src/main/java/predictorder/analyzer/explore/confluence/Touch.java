package predictorder.analyzer.explore.confluence;

/** All that one run of a chain does with one place. Tasks are counted from 1 within the chain, and 0 is none. */
final class Touch {
    final NamedPlace place;
    final Footprint by;

    /** Whether the chain gets there only after a join, as any other that arrives last would. */
    final boolean followsJoin;

    int firstRead;
    int firstWrite;
    int lastRead;

    /** The first task that stepped the place as a count. */
    int firstStep;

    /** The first task that stepped it or stored a value in it, neither of which reads it. */
    int firstBlindWrite;

    /** The last task that wrote the place, or changed a young object that it holds. */
    int lastChange;

    /** The deepest of its writes. */
    Change change = Change.STEP;

    /** Whether the place is in the host, which may read it without saying so. */
    boolean isInHost;

    /** A digest of the value that it leaves, or else of its steps. */
    long effect;

    /** Whether the effect has no digest, and so equals no other. */
    boolean isOpaque;

    Touch(NamedPlace place, Footprint by) {
        this.place = place;
        this.by = by;
        this.followsJoin = by.hasJoined;
    }

    boolean reads() {
        return firstRead > 0;
    }

    boolean writes() {
        return firstWrite > 0;
    }

    /** Whether it has written in any other way than by steps that commute. */
    boolean replaces() {
        return change != Change.STEP;
    }

    /** The first task with a write that such a change by another chain could make throw, or call the program. */
    int firstUpsetBy(Change other) {
        return other == Change.ANY ? firstBlindWrite : other == Change.STORE ? firstStep : 0;
    }

    /** Whether it writes before its chain's final task, so that other chains can still write afterwards. */
    boolean isAhead() {
        return firstWrite < by.tasks;
    }

    boolean hasSameEffectAs(Touch other) {
        return !isOpaque && !other.isOpaque && effect == other.effect && replaces() == other.replaces();
    }
}
