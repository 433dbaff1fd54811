package predictorder.analyzer.run.time;

/** A point in symbolic time: a reading of the clock and a known number of milliseconds after it. */
public final class Moment {
    /** Only a {@link Zone} replaces it. */
    Reading reading;

    final long offset;

    Moment(Reading reading, long offset) {
        this.reading = reading;
        this.offset = offset;
    }

    public Reading reading() {
        return reading;
    }

    public long offset() {
        return offset;
    }

    public Moment plus(long milliseconds) {
        return new Moment(reading, offset + milliseconds);
    }

    /** Its value on the textbook run. */
    public long nominal() {
        return reading.nominal + offset;
    }

    /** A lower bound in milliseconds since the start, cheap but loose. */
    public long earliest() {
        return reading.earliest + offset;
    }

    /** An upper bound in milliseconds since the start, cheap but loose. */
    public long latest() {
        return reading.latest + offset;
    }

    /** Whether it is surely not after the other, judged only by the order of their readings and their offsets. */
    public boolean plainlyPrecedes(Moment other) {
        boolean readFirst =
                reading == other.reading || reading == other.reading.leader || reading.isReadBefore(other.reading);
        return readFirst && offset <= other.offset;
    }

    public boolean wasReadAfter(Moment other) {
        return reading.birth >= other.reading.birth;
    }

    /** False once everyone who held it has called {@link Clock#release}. */
    public boolean isHeld() {
        return reading.holders > 0;
    }

    /** False for a time at an unknown distance from the loop's clock. */
    public boolean isOnLoopClock() {
        return reading.sequence > 0;
    }
}
