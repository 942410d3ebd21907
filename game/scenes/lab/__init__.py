"""The lab, where the engine's searches and its generator are watched step by step."""
