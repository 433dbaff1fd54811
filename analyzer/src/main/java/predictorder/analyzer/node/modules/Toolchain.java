package predictorder.analyzer.node.modules;

/** What stands between the program's files and Node. */
public enum Toolchain {
    /** Nothing, unless there is TypeScript or JSX that needs tsx. */
    NODE,
    /** Jest, which compiles a file with module syntax to CommonJS. */
    JEST,
    /** Jest with ts-jest, which compiles with tsc. */
    TS_JEST,
    /** The hook of ts-node, which compiles with tsc. */
    TS_NODE,
    /** Vite, which takes any file with module syntax for an ES module, and searches for extensions. */
    VITE;

    boolean isJest() {
        return this == JEST || this == TS_JEST;
    }

    boolean usesTsc() {
        return this == TS_JEST || this == TS_NODE;
    }
}
