package variant

// GenerateWithin is Generate with less effort to spend.
var GenerateWithin = generateWithin
