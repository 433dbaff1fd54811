package predictorder.analyzer.run;

/** What a host carries from the code that makes a job into that job, such as the stores of AsyncLocalStorage. */
public interface AsyncContext {}
