package predictorder.cli.arguments;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Launch;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;

/**
 * A command line, split up. The methods that interpret a value throw {@link UsageException} if it is bad.
 *
 * @param given the values of each option that appeared, in order; none for a flag
 * @param operands the arguments that are not options
 */
public record CommandArguments(Command command, Map<Option, List<String>> given, List<String> operands) {
    private static final int MAX_SLOWDOWN = 1000;

    public boolean has(Option option) {
        return given.containsKey(option);
    }

    public List<String> values(Option option) {
        return given.getOrDefault(option, List.of());
    }

    /** The last value given, so that a later argument overrides an alias. */
    public @Nullable String value(Option option) {
        List<String> values = values(option);
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    /** Never throws, since errors need a language too. {@link #options} rejects an unknown one. */
    public Language language() {
        String code = value(Option.LANG);
        return code == null ? languageOfLocale() : languageOf(code);
    }

    public static Language languageOfLocale() {
        return languageOf(Locale.getDefault().getLanguage());
    }

    /** Reads a tag such as {@code zh-CN}. A language without wording gets English. */
    public static Language languageOf(String tag) {
        return tag.startsWith("zh") ? Language.ZH : Language.EN;
    }

    public Format format() {
        String name = value(Option.FORMAT);
        if (name == null) {
            return has(Option.JSON) ? Format.JSON : Format.TEXT;
        }
        if (has(Option.JSON) && !name.equals(Format.JSON.id())) {
            throw new UsageException("cli.conflict", "--json", "--format " + name);
        }
        StringJoiner known = new StringJoiner(", ");
        for (Format format : command.formats()) {
            if (format.id().equals(name)) {
                return format;
            }
            known.add(format.id());
        }
        throw badValue(Option.FORMAT, name, Phrase.of("cli.one-of", known.toString()));
    }

    /** Every runtime asked for, by repeating the option or with commas. */
    public List<JsRuntime> runtimes() {
        List<JsRuntime> runtimes = new ArrayList<>();
        for (String names : values(Option.RUNTIME)) {
            for (String name : names.split(",", -1)) {
                Optional<JsRuntime> runtime = JsRuntime.parse(name);
                if (runtime.isEmpty()) {
                    Phrase known = Phrase.of("cli.runtimes", JsRuntime.OLDEST_NODE, JsRuntime.NEWEST_NODE);
                    throw badValue(Option.RUNTIME, name, known);
                }
                runtimes.add(runtime.get());
            }
        }
        return runtimes;
    }

    /** The order to show, from 1, or {@link Options#TRACE_ALL}. */
    public int order() {
        return "all".equals(value(Option.ORDER)) ? Options.TRACE_ALL : (int) count(Option.ORDER, 1, Integer.MAX_VALUE);
    }

    /** Everything but the program's standard input, which has to be read first. */
    public Options options() {
        String language = value(Option.LANG);
        if (language != null && !language.startsWith("en") && !language.startsWith("zh")) {
            throw badValue(Option.LANG, language, Phrase.of("cli.one-of", "en, zh"));
        }
        int order = order();
        return new Options(
                runtime(),
                entry(),
                has(Option.NO_TRACE) ? Options.TRACE_NONE : order,
                has(Option.SHOW_PACKAGES),
                language(),
                (int) count(Option.MAX_ORDERS, Math.max(order, Options.DEFAULTS.maxOrders()), Integer.MAX_VALUE),
                count(Option.MAX_STEPS, Options.DEFAULTS.maxSteps(), Long.MAX_VALUE / 4),
                slowdown(),
                values(Option.CLICK),
                has(Option.ASSUME_DEFINED),
                root(),
                new Launch(variables(), has(Option.ARG) ? values(Option.ARG) : null, null, has(Option.READ_FILES)));
    }

    private Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>();
        for (String setting : values(Option.ENV)) {
            int equals = setting.indexOf('=');
            if (equals < 1) {
                throw badValue(Option.ENV, setting, Phrase.of("cli.variable"));
            }
            variables.put(setting.substring(0, equals), setting.substring(equals + 1));
        }
        return variables;
    }

    private @Nullable JsRuntime runtime() {
        List<JsRuntime> runtimes = runtimes();
        if (runtimes.size() > 1 && command != Command.COMPARE) {
            throw new UsageException("cli.one-runtime");
        }
        return runtimes.size() == 1 ? runtimes.get(0) : null;
    }

    private @Nullable EntryKind entry() {
        if (!has(Option.MODULE)) {
            return has(Option.COMMONJS) ? EntryKind.COMMONJS : null;
        }
        if (has(Option.COMMONJS)) {
            throw new UsageException("cli.conflict", "--module", "--commonjs");
        }
        return EntryKind.MODULE;
    }

    /** Reads {@code 1e9} too. A count beyond what any machine could reach is the same as the ceiling. */
    private long count(Option option, long fallback, long ceiling) {
        String text = value(option);
        if (text == null) {
            return fallback;
        }
        double count = number(text);
        if (!(count >= 1 && count == Math.rint(count))) {
            throw badValue(option, text, Phrase.of("cli.count"));
        }
        return Math.min((long) count, ceiling);
    }

    private double slowdown() {
        String text = value(Option.SLOWDOWN);
        if (text == null) {
            return Options.DEFAULTS.slowdown();
        }
        double factor = number(text);
        if (!(factor > 0 && factor <= MAX_SLOWDOWN)) {
            throw badValue(Option.SLOWDOWN, text, Phrase.of("cli.factor", MAX_SLOWDOWN));
        }
        return factor;
    }

    private @Nullable Path root() {
        String folder = value(Option.ROOT);
        if (folder == null) {
            return null;
        }
        if (!new File(folder).isDirectory()) {
            throw badValue(Option.ROOT, folder, Phrase.of("cli.folder"));
        }
        return Path.of(folder);
    }

    private static double number(String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static UsageException badValue(Option option, String value, Phrase expected) {
        return new UsageException("cli.bad-value", option.longName(), value, expected);
    }
}
