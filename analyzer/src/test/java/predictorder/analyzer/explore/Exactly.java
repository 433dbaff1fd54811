package predictorder.analyzer.explore;

import java.util.List;
import predictorder.analyzer.run.log.Printed;

/** Steers towards exactly these printed lines. */
record Exactly(List<String> lines) implements Steering {
    @Override
    public boolean mayLeadTo(List<Printed> outputSoFar) {
        int last = outputSoFar.size() - 1;
        return last < lines.size() && outputSoFar.get(last).text().equals(lines.get(last));
    }

    @Override
    public boolean accepts(Outcome outcome) {
        return outcome.output().size() == lines.size();
    }
}
