package predictorder.javascript.standin.java.util;

import org.jspecify.annotations.Nullable;

public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String emptyValue;
    private @Nullable StringBuilder items;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        emptyValue = this.prefix + this.suffix;
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        emptyValue = value.toString();
        return this;
    }

    public StringJoiner add(CharSequence item) {
        items = (items == null ? new StringBuilder(prefix) : items.append(delimiter)).append(item);
        return this;
    }

    public int length() {
        return items == null ? emptyValue.length() : items.length() + suffix.length();
    }

    @Override
    public String toString() {
        return items == null ? emptyValue : items + suffix;
    }
}
