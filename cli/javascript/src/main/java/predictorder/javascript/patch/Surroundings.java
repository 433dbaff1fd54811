package predictorder.javascript.patch;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Resources;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.FullCommandLine;
import predictorder.javascript.machine.Machines;

/** What the code asks about the JVM that it runs on. */
public final class Surroundings {
    private Surroundings() {}

    @Replaces(System.class)
    public static @Nullable String getenv(String name) {
        return Machines.current().variable(name);
    }

    @Replaces(FullCommandLine.class)
    public static String version() {
        return Resources.text(Resourcing.VERSION);
    }

    @Replaces(Class.class)
    public static boolean desiredAssertionStatus(Class<?> type) {
        return false;
    }

    @Replaces(Writer.class)
    public static Writer nullWriter() {
        return new OutputStreamWriter(OutputStream.nullOutputStream(), StandardCharsets.UTF_8);
    }

    @Replaces(CommandArguments.class)
    public static Language languageOfLocale() {
        return Machines.current().language().startsWith("zh") ? Language.ZH : Language.EN;
    }
}
