package predictorder.analyzer.node.modules;

/** What stands between the program's files and Node. */
public enum Toolchain {
    /** Nothing, unless there is TypeScript or JSX that needs tsx. */
    NODE,
    /** Jest, which compiles a file with module syntax to CommonJS. */
    JEST,
    /** Vite, which takes any file with module syntax for an ES module, and searches for extensions. */
    VITE
}
