package predictorder.analyzer.interpreter;

/** Turns a function or program into the nodes that run it. */
public interface Compiler {
    Compiled compile(Code code);
}
