package predictorder.analyzer.run.access;

/** Marks a class other than the program's values whose instances tell the {@link AccessLog} when they are used. */
public interface ReportsUses {}
