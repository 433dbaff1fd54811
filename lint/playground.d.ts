/** What analyzer.js, which the build makes from the Java code, defines. */
declare function predictOrderAnalyzer(exports: { answer?: (request: string) => string }): void;
