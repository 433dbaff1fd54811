package predictorder.analyzer.interpreter;

/** Turns a function or program into the nodes that run it. */
public interface Compiler {
    /** With {@code callsOnHeap}, for {@link HeapCalls}. */
    Compiled compile(Code code, boolean callsOnHeap);
}
