package predictorder.javascript.standin.java.util.regex;

import org.jspecify.annotations.Nullable;

public interface MatchResult {
    int start();

    int start(int group);

    int end();

    int end(int group);

    String group();

    @Nullable
    String group(int group);
}
