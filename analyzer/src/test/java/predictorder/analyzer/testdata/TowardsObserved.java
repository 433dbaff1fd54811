package predictorder.analyzer.testdata;

import java.util.List;
import java.util.stream.Collectors;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.Steering;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Printed;

/** Steers a search to one recorded output, for a program that has too many orders to list. */
record TowardsObserved(Observed observed) implements Steering {
    @Override
    public boolean mayLeadTo(List<Printed> outputSoFar) {
        String wanted = String.join("\n", observed.lines()) + "\n";
        String printed = standardOutput(outputSoFar);
        return wanted.startsWith(printed) || (observed.cut() && printed.startsWith(wanted));
    }

    @Override
    public boolean accepts(Outcome outcome) {
        return observed.matches(
                Observed.linesOf(standardOutput(outcome.output())), outcome.ending(), outcome.exitCode());
    }

    private static String standardOutput(List<Printed> output) {
        return output.stream()
                .filter(entry -> entry.stream() == Stream.STDOUT)
                .map(entry -> entry.text() + (entry.endsLine() ? "\n" : ""))
                .collect(Collectors.joining());
    }
}
