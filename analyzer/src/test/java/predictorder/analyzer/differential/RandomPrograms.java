package predictorder.analyzer.differential;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.analyzer.report.Source;

/** Random asynchronous programs that have one order on Node 18 and later. {@code programs.grammar} has their forms. */
public final class RandomPrograms {
    private static final Map<String, List<Form>> RULES = readRules();
    private static final Pattern RULE = Pattern.compile("@(\\w+)");
    private static final Pattern FRESH_NUMBER = Pattern.compile("#(?!\\w)");
    private static final int DEEPEST = 7;

    private final SplittableRandom random;
    private int numbers;

    private record Form(int weight, String template) {}

    /** A program, and the name of the file that it must be saved as. */
    public record Generated(String fileName, Derivation derivation) {
        public Source source() {
            return Source.of(fileName, derivation.text());
        }
    }

    private RandomPrograms(long seed) {
        random = new SplittableRandom(seed);
    }

    /** The same seed always gives the same program. One in five is an ES module. */
    public static Generated generate(long seed) {
        boolean module = seed % 5 == 0;
        Derivation derivation = new RandomPrograms(seed).expand(module ? "module" : "script", DEEPEST);
        return new Generated("random-" + seed + (module ? ".mjs" : ".cjs"), derivation);
    }

    private Derivation expand(String rule, int depth) {
        List<Form> forms = Objects.requireNonNull(RULES.get(rule), rule);
        Form form = depth > 0 ? pick(forms) : forms.get(0);
        String template = FRESH_NUMBER.matcher(form.template()).replaceAll(match -> Integer.toString(++numbers));
        List<Derivation> children = new ArrayList<>();
        for (Matcher inner = RULE.matcher(template); inner.find(); ) {
            children.add(expand(inner.group(1), forms.size() > 1 ? depth - 1 - random.nextInt(2) : depth));
        }
        boolean reducible = depth > 0 && forms.size() > 1;
        return new Derivation(List.of(RULE.split(template, -1)), children, reducible ? expand(rule, 0) : null);
    }

    private Form pick(List<Form> forms) {
        int ticket = random.nextInt(forms.stream().mapToInt(Form::weight).sum());
        int index = 0;
        while (ticket >= forms.get(index).weight()) {
            ticket -= forms.get(index++).weight();
        }
        return forms.get(index);
    }

    private static Map<String, List<Form>> readRules() {
        Map<String, List<Form>> rules = new HashMap<>();
        try (InputStream in = RandomPrograms.class.getResourceAsStream("/differential/programs.grammar")) {
            String grammar = new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
            for (String rule : grammar.replaceAll("(?m)^(#.*)?\n", "").split("\n(?=\\w)", 0)) {
                List<String> parts = List.of(rule.strip().split("\n  (?=\\d)", 0));
                rules.put(
                        parts.get(0),
                        parts.stream().skip(1).map(RandomPrograms::readForm).toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rules;
    }

    private static Form readForm(String text) {
        String[] parts = text.split(" ", 2);
        return new Form(Integer.parseInt(parts[0]), parts.length > 1 ? parts[1].replace("\n      ", "\n") : "");
    }
}
