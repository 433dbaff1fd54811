package predictorder.analyzer.value;

/** Makes the values of lazy properties, usually in a switch on the name. */
public interface Provider {
    Value create(String name);
}
