package predictorder.cli.editor;

import predictorder.analyzer.report.Place;

/**
 * What is known about one printing call.
 *
 * @param label a few characters to put after the call, such as "#3"
 */
public record CallNote(Place at, String label, String explanation) {}
