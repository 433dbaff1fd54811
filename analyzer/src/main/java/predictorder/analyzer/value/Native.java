package predictorder.analyzer.value;

/** The body of a function written in Java. */
public interface Native {
    Value call(Call call);
}
