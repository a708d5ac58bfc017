import { Button } from '@mantine/core';
import { useTool } from '../../api/index.ts';
import { Loaded, Row, Rows, Section } from '../../ui/index.ts';

export function Recipes({ onUse }: { onUse: (name: string) => void }) {
  return (
    <Section flush title="Recipes">
      <Loaded query={useTool('workflow-orchestrator', 'list-workflow-recipes', {})} compact>
        {({ recipes }) => (
          <Rows>
            {recipes.map((recipe) => (
              <Row
                key={recipe.name}
                detail={recipe.description}
                end={
                  <Button
                    size="compact-xs"
                    variant="default"
                    aria-label={`Use ${recipe.name}`}
                    onClick={() => onUse(recipe.name)}
                  >
                    Use
                  </Button>
                }
              >
                {recipe.name}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
