package predictorder.analyzer.value;

/** The body of a function written in Java. One body may serve many functions by switching on {@link Call#name}. */
public interface Native {
    Value call(Call call);
}
