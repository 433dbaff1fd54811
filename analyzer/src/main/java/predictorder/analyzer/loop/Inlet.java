package predictorder.analyzer.loop;

/** A way into a loop for what other loops send. Its arrivals run in the order in which they were admitted. */
public interface Inlet {
    /** An arrival does not keep the loop alive. */
    void admit(Arrival arrival);

    void withdraw(Arrival arrival);

    /** The name of the queue in which they wait. */
    String queue();
}
