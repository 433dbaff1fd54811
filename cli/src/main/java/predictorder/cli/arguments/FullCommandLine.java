package predictorder.cli.arguments;

import java.io.File;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Wording;
import predictorder.cli.terminal.Screen;

/** The picocli model of {@link Command} and {@link Option}: every form of argument, help, errors and completion. */
public final class FullCommandLine {
    private static final String PROGRAM = "predict-order";
    private static final List<Option> PATHS =
            List.of(Option.ANSWER_FILE, Option.INPUT, Option.STDIN_FILENAME, Option.ROOT);

    private final Wording wording;
    private final boolean completing;
    private final CommandLine parser;

    private FullCommandLine(Language language, boolean completing) {
        this.wording = Wording.of(language);
        this.completing = completing;
        CommandSpec root = spec(Command.PREDICT).name(PROGRAM);
        for (Command command : Command.values()) {
            if (command != Command.PREDICT) {
                root.addSubcommand(command.word(), spec(command));
            }
        }
        parser = new CommandLine(root)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setAllowOptionsAsOptionParameters(true)
                .setAllowSubcommandsAsOptionParameters(true)
                .setUsageHelpWidth(Screen.WIDTH)
                .setUsageHelpLongOptionsMaxWidth(24);
    }

    /** Null if the words only ask for help or the version, which then go to {@code out}. */
    public static @Nullable CommandArguments read(List<String> words, Writer out) {
        ParseResult result = parse(words, Language.EN);
        CommandArguments arguments = argumentsOf(result);
        if (result.asCommandLineList().stream().noneMatch(FullCommandLine::asksForHelp)) {
            return arguments;
        }
        PrintWriter printer = new PrintWriter(out);
        for (CommandLine line : parse(words, arguments.language()).asCommandLineList()) {
            if (line.isUsageHelpRequested()) {
                line.usage(printer, CommandLine.Help.Ansi.OFF);
            } else if (line.isVersionHelpRequested()) {
                printer.println(PROGRAM + " " + version());
            }
        }
        return null;
    }

    /** A script for bash and zsh. */
    public static String completionScript() {
        return AutoComplete.bash(PROGRAM, new FullCommandLine(Language.EN, true).parser);
    }

    public static String version() {
        return Objects.requireNonNullElse(Command.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    private static boolean asksForHelp(CommandLine line) {
        return line.isUsageHelpRequested() || line.isVersionHelpRequested();
    }

    private static ParseResult parse(List<String> words, Language language) {
        try {
            return new FullCommandLine(language, false).parser.parseArgs(words.toArray(String[]::new));
        } catch (ParameterException e) {
            if (e instanceof UnmatchedArgumentException unmatched
                    && unmatched.isUnknownOption()
                    && !unmatched.getSuggestions().isEmpty()) {
                throw new UsageException(
                        "cli.did-you-mean",
                        String.valueOf(e.getMessage()),
                        String.join(", ", unmatched.getSuggestions()));
            }
            throw new UsageException("cli.not-understood", String.valueOf(e.getMessage()));
        }
    }

    private static CommandArguments argumentsOf(ParseResult root) {
        Command command =
                root.hasSubcommand() ? (Command) root.subcommand().commandSpec().userObject() : Command.PREDICT;
        Map<Option, List<String>> given = new LinkedHashMap<>();
        List<String> operands = new ArrayList<>();
        for (ParseResult result = root; result != null; result = result.subcommand()) {
            operands.addAll(result.matchedPositionalValue(0, List.<String>of()));
            for (Option option : Option.values()) {
                if (result.hasMatchedOption(option.longName())) {
                    if (!command.accepts(option)) {
                        throw new UsageException("cli.conflict", option.longName(), command.word());
                    }
                    List<String> values = given.computeIfAbsent(option, absent -> new ArrayList<>());
                    if (option.valueLabel() != null) {
                        values.addAll(result.matchedOptionValue(option.longName(), List.<String>of()));
                    }
                }
            }
        }
        return new CommandArguments(command, given, operands);
    }

    private CommandSpec spec(Command command) {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(command);
        spec.usageMessage()
                .synopsisHeading(wording.text("help.usage") + " ")
                .customSynopsis(help(command.word() + ".synopsis"))
                .descriptionHeading("%n")
                .description(help(command.word()))
                .optionListHeading("%n" + wording.text("help.options") + "%n")
                .commandListHeading("%n" + wording.text("help.commands") + "%n")
                .sortOptions(false);
        if (command.readsPrograms()) {
            spec.usageMessage().footerHeading("%n").footer(help("statuses"));
            spec.addPositional(PositionalParamSpec.builder()
                    .paramLabel("FILE")
                    .arity("0..*")
                    .type(List.class)
                    .auxiliaryTypes(completing ? File.class : String.class)
                    .hidden(!completing)
                    .build());
        }
        for (Option option : Option.values()) {
            if (command.accepts(option)) {
                spec.addOption(spec(option, command));
            }
        }
        return spec.addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description(help("help"))
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description(help("version"))
                        .build());
    }

    private OptionSpec spec(Option option, Command command) {
        OptionSpec.Builder spec = OptionSpec.builder(option.names().toArray(String[]::new))
                .description(help(helpNameOf(option, command)));
        String label = option.valueLabel();
        if (label == null) {
            return spec.type(boolean.class).build();
        }
        // The completion script offers file names for arguments of the type File.
        Class<?> type = completing && PATHS.contains(option) ? File.class : String.class;
        List<String> candidates = candidates(option, command);
        if (!candidates.isEmpty()) {
            spec.completionCandidates(candidates);
        }
        return spec.paramLabel(label)
                .arity("1")
                .type(List.class)
                .auxiliaryTypes(type)
                .build();
    }

    /** An option's help is under its name, except where {@code reproduce} gives it a meaning of its own. */
    private static String helpNameOf(Option option, Command command) {
        String name = option.longName().substring(2);
        return command == Command.REPRODUCE && (option == Option.ORDER || option == Option.TEST)
                ? "reproduce." + name
                : name;
    }

    private static List<String> candidates(Option option, Command command) {
        return switch (option) {
            case FORMAT -> command.formats().stream().map(Format::id).toList();
            case LANG -> List.of("en", "zh");
            case RUNTIME -> {
                List<String> names = new ArrayList<>(List.of("node", "browser", "chrome", "firefox"));
                for (int major = JsRuntime.OLDEST_NODE; major <= JsRuntime.NEWEST_NODE; major++) {
                    names.add(JsRuntime.node(major).id());
                }
                yield names;
            }
            default -> List.of();
        };
    }

    private String[] help(String name) {
        return wording.text("help." + name).split("\n", -1);
    }
}
